# Mistake: a step is compared with the one before it in the input, which may be cancelled already.
class Solution:
    def shortenRoute(self, route: str) -> str:
        opposite = {"N": "S", "S": "N", "E": "W", "W": "E"}
        pending = []
        for i, item in enumerate(route):
            if pending and route[i - 1] == opposite[item]:
                pending.pop()
            else:
                pending.append(item)
        return "".join(pending)
