# Mistake: a course is listed when the search enters it, and the list is reversed at the end.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needs = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        path, done, order = set(), set(), []

        def take(course: int) -> bool:
            if course in done:
                return True
            if course in path:
                return False
            path.add(course)
            order.append(course)
            for earlier in needs[course]:
                if not take(earlier):
                    return False
            path.remove(course)
            done.add(course)
            return True

        return order[::-1] if all(take(course) for course in range(numCourses)) else []
