# Idea: the first difference of two neighbouring words orders two letters; sort topologically.
# Time O(C) for C letters in all, space O(n) for n words.
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        letters = sorted({letter for word in words for letter in word})
        waiting = dict.fromkeys(letters, 0)
        followers = defaultdict(list)
        for earlier, later in pairwise(words):
            for first, second in zip(earlier, later, strict=False):
                if first != second:
                    followers[first].append(second)
                    waiting[second] += 1
                    break
            else:  # No letter differs.
                if len(earlier) > len(later):
                    return ""
        order = [letter for letter in waiting if waiting[letter] == 0]
        # The result doubles as the queue: the loop also visits what is appended.
        for letter in order:
            for next in followers[letter]:
                waiting[next] -= 1
                if waiting[next] == 0:
                    order.append(next)
        return "".join(order) if len(order) == len(waiting) else ""
