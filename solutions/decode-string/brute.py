# Idea: expand the groups that hold only letters, until no group is left.
# Time O(d (n + m)) for a depth of d and a result of m letters, space O(n + m).
class Solution:
    def decodeString(self, s: str) -> str:
        innermost = re.compile(r"(\d+)\[([a-z]+)\]")
        while "[" in s:
            s = innermost.sub(lambda group: int(group[1]) * group[2], s)
        return s
