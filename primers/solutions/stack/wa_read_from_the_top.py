# Mistake: the result is made by popping, which gives the steps in reverse order.
class Solution:
    def shortenRoute(self, route: str) -> str:
        opposite = {"N": "S", "S": "N", "E": "W", "W": "E"}
        pending = []
        for item in route:
            if pending and pending[-1] == opposite[item]:
                pending.pop()
            else:
                pending.append(item)
        result = []
        while pending:
            result.append(pending.pop())
        return "".join(result)
