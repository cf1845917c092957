"""Code for the tests of tracing."""

NAIVE_PYTHON = """\
class Solution:
    def climbStairs(self, n):
        if n <= 2:
            return n
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
"""
NAIVE_CPP = """\
class Solution { public:
    int climbStairs(int n) {
        if (n <= 2)
            return n;
        return climbStairs(n - 1) + climbStairs(n - 2);
    }
};
"""
NAIVE = {"a.py": NAIVE_PYTHON, "a.cpp": NAIVE_CPP}


def naive_calls(n):
    """2 F(n) - 1, by Binet's formula."""
    return 2 * round(((1 + 5**0.5) / 2) ** n / 5**0.5) - 1


def outline(call, depth=0):
    """One line for each call: a dot for each level, its name, its arguments and its result."""
    result = "" if call.result is None else f" {call.result}"
    arguments = ", ".join(map(str, call.arguments.values()))
    yield f"{'.' * depth}{call.function}({arguments}){result if call.returned else ' !'}"
    for child in call.children:
        yield from outline(child, depth + 1)
