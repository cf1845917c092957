# Idea: each term, take every course whose prerequisites are done. n terms are enough.
# Time O(n (n + p)) for n courses and p pairs, space O(n).
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        done = [False] * numCourses
        for _ in range(numCourses):
            allowed = [True] * numCourses
            for course, earlier in prerequisites:
                if not done[earlier]:
                    allowed[course] = False
            done = allowed
        return all(done)
