# Mistake: the top is read without testing that the stack has one.
class Solution:
    def shortenRoute(self, route: str) -> str:
        opposite = {"N": "S", "S": "N", "E": "W", "W": "E"}
        pending = []
        for item in route:
            if pending[-1] == opposite[item]:
                pending.pop()
            else:
                pending.append(item)
        return "".join(pending)
