# Mistake: each rule overwrites a job's time, though the job must wait for the slowest.
class Solution:
    def finishingDays(self, days: List[int], rules: List[List[int]]) -> List[int]:
        n = len(days)
        followers = [[] for _ in range(n)]
        unmet = [0] * n
        for a, b in rules:
            followers[a].append(b)
            unmet[b] += 1
        ready = deque(node for node in range(n) if unmet[node] == 0)
        finish = days.copy()
        taken = 0
        while ready:
            node = ready.popleft()
            taken += 1
            for next in followers[node]:
                finish[next] = finish[node] + days[next]
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return finish if taken == n else []
