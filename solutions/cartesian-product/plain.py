# Idea: each level of the recursion is one of the nested loops: choose, explore, undo.
# Time O(n * P) for n lists and P selections, space O(n) besides the answer.
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections, chosen = [], []

        def choose(index: int) -> None:
            if index == len(lists):
                selections.append(chosen.copy())
                return
            for value in lists[index]:
                chosen.append(value)
                choose(index + 1)
                chosen.pop()

        choose(0)
        return selections
