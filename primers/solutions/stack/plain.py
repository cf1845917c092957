# Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
# Time O(n), space O(n).
class Solution:
    def shortenRoute(self, route: str) -> str:
        opposite = {"N": "S", "S": "N", "E": "W", "W": "E"}
        pending = []  # What is still waiting? The top is at the end.
        for item in route:
            # Does this item settle the top one?
            if pending and pending[-1] == opposite[item]:
                pending.pop()
            else:
                pending.append(item)
        return "".join(pending)  # What do the items that are left mean?
