# Mistake: a course is queued as soon as one of its prerequisites is taken, and not all.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needed_by = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for course, earlier in prerequisites:
            needed_by[earlier].append(course)
            unmet[course] += 1
        ready = deque(course for course in range(numCourses) if unmet[course] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for next in needed_by[course]:
                if unmet[next] > 0:
                    unmet[next] = 0
                    ready.append(next)
        return order if len(order) == numCourses else []
