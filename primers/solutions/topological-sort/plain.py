# Idea: handle a job only when all that it waits for are handled, so that its start is known.
# Time O(n + m) for n jobs and m rules, space O(n + m).
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        n = len(days)
        followers = [[] for _ in range(n)]
        unmet = [0] * n
        for a, b in rules:  # What must come before what?
            followers[a].append(b)
            unmet[b] += 1
        ready = deque(node for node in range(n) if unmet[node] == 0)
        finish = days.copy()
        taken = 0
        while ready:
            node = ready.popleft()
            taken += 1
            for next in followers[node]:
                # What does a node pass on to its followers?
                finish[next] = max(finish[next], finish[node] + days[next])
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return finish if taken == n else []  # What if there is a cycle?
