# Mistake: a step that has cancelled the top one is pushed as well.
class Solution:
    def shortenRoute(self, route: str) -> str:
        opposite = {"N": "S", "S": "N", "E": "W", "W": "E"}
        pending = []
        for item in route:
            if pending and pending[-1] == opposite[item]:
                pending.pop()
            pending.append(item)
        return "".join(pending)
