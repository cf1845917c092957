# Mistake: a key drops the letter and leaves no mark, so it does not show which position may differ.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def patterns(word):
            return [word[:i] + word[i + 1 :] for i in range(len(word))]

        words_of = defaultdict(list)
        for entry in wordList:
            for pattern in patterns(entry):
                words_of[pattern].append(entry)
        length = {beginWord: 1}
        waiting = deque([beginWord])
        while waiting:
            word = waiting.popleft()
            if word == endWord:
                return length[word]
            for pattern in patterns(word):
                for next in words_of.pop(pattern, []):
                    if next not in length:
                        length[next] = length[word] + 1
                        waiting.append(next)
        return 0
