from recursions import outline


def test_every_kind_of_function_is_recorded_and_no_library_call(traced):
    code = """
        def down(k):
            if k:
                yield k
                yield from down(k - 1)
        def fails(names):
            raise KeyError
        half = lambda x: x // 2
        half(100)
        class Solution:
            def __init__(self):
                half(200)
            @staticmethod
            def length(head, *rest, step=1):
                return step
            def climbStairs(self, n):
                @cache
                def ways(k):
                    return k if k <= 2 else ways(k - 1) + ways(k - 2)
                sum(half(k) for k in down(2))
                [half(k) for k in {k for k in [8]}]
                try:
                    fails({1: "<\\n"})
                except KeyError:
                    self.length(ListNode(7), 10**30)
                heapq.nsmallest(1, [1, 2], key=lambda item: -item)
                return ways(n)
    """
    trace = traced("a.py", code, "n = 4")
    assert (trace.verdict, trace.complete) == ("AC", True)
    assert [*outline(trace.tree)] == [
        "climbStairs(4) 5",
        *(".down(2)", "..down(1)", "...down(0)", ".half(2) 1", ".half(1) 0", ".half(8) 4"),
        *(".fails([[1, '<\\n']]) !", f".length([7], 1, [{10**30}]) 1"),
        *(".lambda(1) -1", ".lambda(2) -2"),
        *(".ways(4) 5", "..ways(3) 3", "...ways(2) 2", "...ways(1) 1"),
    ]
    assert trace.tree.children[-1].line == 17


def test_a_whole_program_may_make_several_first_calls(traced):
    code = """
        def read():
            return int(input())
        def ways(n):
            return n if n <= 2 else ways(n - 1) + ways(n - 2)
        print(ways(read()))
    """
    trace = traced("a.py", code, "n = 3")
    assert (trace.verdict, trace.calls, trace.levels) == ("AC", 4, (2, 2))
    assert [*outline(trace.tree)] == ["()", ".read() 3", ".ways(3) 3", "..ways(2) 2", "..ways(1) 1"]


def test_arguments_are_kept_as_they_were_and_compared_by_value(traced):
    code = """
        def grow(items):
            items.append(items if len(items) > 1 else 0)
        class Solution:
            def climbStairs(self, n):
                items = []
                for each in items, items, [0], items, items:
                    grow(each)
                return 8
    """
    calls = traced("a.py", code).tree.children
    assert [call.arguments["items"] for call in calls[:4]] == [[], [0], [0], [0, 0]]
    assert [call.repeated for call in calls] == [False, False, True, False, False]
