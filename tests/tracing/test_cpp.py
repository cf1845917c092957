import shutil

import pytest
from recursions import NAIVE_CPP, outline
from support import unavailable

KINDS = """
    int twice(int x) { return 2 * x; }
    template <class T> T same(T x) { return x; }
    constexpr int square(int x) { return x * x; }
    int cells[square(2)];
    int& cell(int i) { return cells[i]; }
    pair<int, char> both(int a) { return {a, 'z'}; }
    unique_ptr<ListNode> made() { auto node = make_unique<ListNode>(7); return node; }
    void fails(const map<int, string>& names) { throw names; }
    int length(ListNode* head) { return head ? 1 + length(head->next) : 0; }
    class Solution {
    public:
        int climbStairs(int n) {
            twice(same(3));
            cell(1) = square(n);
            both(cell(1));
            length(made().get());
            try { fails({{1, "<\\n"}}); } catch (...) {}
            function<void(int)> down = [&](int k) { if (k) down(k - 1); };
            down(1);
            vector<int> items{1, 2};
            for_each(items.begin(), items.end(), [](int item) { return -item; });
            auto go = [&](auto&& self, int k) -> int {
                return k <= 2 ? k : self(self, k - 1) + 1;
            };
            return go(go, n);
        }
    };
"""


@pytest.fixture
def clang(environment):
    found = filter(None, (shutil.which(f"clang++-{major}") for major in range(30, 17, -1)))
    environment["JUDGE_CXX"] = next(found, None) or unavailable("clang 18 is not on PATH")


@pytest.mark.parametrize("is_clang", [False, True])
def test_every_kind_of_function_is_recorded_and_no_library_call(traced, request, is_clang):
    if is_clang:
        request.getfixturevalue("clang")
    trace = traced("a.cpp", KINDS, "n = 3")
    assert (trace.verdict, trace.complete) == ("AC", True)
    assert [*outline(trace.tree)] == [
        "climbStairs(3) 3",
        *(".same(3) 3", ".twice(3) 6", ".square(3) 9", ".cell(1) 0", ".cell(1) 9"),
        *(".both(9) [9, 'z']", ".made() [7]", ".length([7]) 1", "..length(None) 0"),
        *(".fails([[1, '<\\n']]) !", ".down(1)", "..down(0)", ".lambda(1) -1", ".lambda(2) -2"),
        *(".go(3) 3", "..go(2) 2"),
    ]


def test_a_lambda_may_name_itself_with_this(traced, clang):
    code = """
        struct Solution { int climbStairs(int n) {
            auto go = [&](this auto&& go, int k) -> int {
                return k <= 2 ? k : go(k - 1) + go(k - 2);
            };
            return go(n);
        } };
    """
    tree = traced("a.cpp", code, "n = 3").tree
    assert [*outline(tree)] == ["climbStairs(3) 3", ".go(3) 3", "..go(2) 2", "..go(1) 1"]


def test_a_whole_program_with_a_contestants_macros(traced):
    code = """
        #include <bits/stdc++.h>
        #define int long long
        #define rep(i, n) for (int i = 0; i < (n); ++i)
        int ways(int n) {
            int total = n == 0;
            rep(i, std::min(n, 2LL)) { total += ways(n - 1 - i); }
            return total;
        }
        signed main() { int n; std::cin >> n; std::cout << ways(n) << "\\n"; }
    """
    trace = traced("a.cpp", code, "n = 2")
    assert trace.verdict == "AC"
    expected = ["main()", ".ways(2) 2", "..ways(1) 1", "...ways(0) 1", "..ways(0) 1"]
    assert [*outline(trace.tree)] == expected


@pytest.mark.slow
def test_code_that_the_full_recorder_breaks_keeps_its_calls(traced):
    # The type claims that it can be copied, and it cannot.
    owner = "vector<unique_ptr<int>> none() { vector<unique_ptr<int>> all; return all; }\n"
    trace = traced("a.cpp", owner + NAIVE_CPP)
    assert (trace.calls, trace.repeated, trace.tree.result) == (9, 4, None)
    assert [note.code for note in trace.notes] == ["trace.no_results"]
