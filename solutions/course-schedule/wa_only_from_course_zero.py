# Mistake: the search starts only at course 0, which need not lead to the cycle.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = defaultdict(list)
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        path, done = set(), set()

        def can_take(course: int) -> bool:
            if course in done:
                return True
            if course in path:
                return False
            path.add(course)
            for earlier in needs[course]:
                if not can_take(earlier):
                    return False
            path.remove(course)
            done.add(course)
            return True

        return can_take(0)
