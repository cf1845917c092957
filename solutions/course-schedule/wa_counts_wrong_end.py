# Mistake: the count goes up for the prerequisite, and not for the course that waits for it.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needed_by = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for course, earlier in prerequisites:
            needed_by[earlier].append(course)
            unmet[earlier] += 1
        ready = deque(course for course in range(numCourses) if unmet[course] == 0)
        taken = 0
        while ready:
            course = ready.popleft()
            taken += 1
            for next in needed_by[course]:
                unmet[next] -= 1
                if unmet[next] == 0:
                    ready.append(next)
        return taken == numCourses
