"""Which order is found in costs that follow a known formula."""

import math
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.growth.estimate import from_memory, from_steps, from_times, step_factor
from judge.growth.finding import Finding, finding
from judge.growth.measuring import Count, Timing
from judge.languages.source import source_from
from judge.messages.errors import InputError
from judge.model.order import parse_order

SIZES = [round(2 ** (step / 2)) for step in range(4, 29)]
FORMULAS = {
    "1": lambda _: 1,
    "log n": math.log2,
    "n": lambda n: n,
    "n log n": lambda n: n * math.log2(n),
    "n^2": lambda n: n * (n - 1) / 2,
    "n^3": lambda n: n**3 / 6,
}
orders, factors = st.sampled_from(list(FORMULAS)), st.floats(2, 50)
PLAIN = source_from("a.py", "def f(a):\n    return a  # No sort.\n", ())


def noises(most):
    return st.lists(st.floats(1, most), min_size=len(SIZES), max_size=len(SIZES))


def estimate(smallest, largest):
    """The times are in microseconds: one for all the small sizes, and those of the largest."""
    times = [smallest] * (len(SIZES) - len(largest)) + largest
    return from_times([Timing(n, "", *[1000 * x] * 3) for n, x in zip(SIZES, times, strict=True)])


def test_orders_compare_as_they_grow_and_keep_their_spelling():
    rising = ["1", "log n", "sqrt n", "n", "n log n", "n sqrt n", "n^2", "n^2 log n"]
    rising += ["2^n", "n 2^n", "n!"]
    parsed = [parse_order(text) for text in rising]
    assert sorted(set(parsed)) == parsed and list(map(str, parsed)) == rising
    assert sorted(parsed, key=lambda order: order.logarithm_at(50)) == parsed


@pytest.mark.parametrize("text", ["", "O(n)", "n^9", "log n n", "m"])
def test_an_unknown_order_is_refused(text):
    with pytest.raises(InputError):
        parse_order(text)


@given(orders, factors, st.integers(0, 20))
def test_steps_give_the_very_order(order, factor, overhead):
    series = [(n, overhead + factor * FORMULAS[order](n)) for n in SIZES]
    assert str(from_steps(series)) == order


@given(orders, factors, noises(1.15))
def test_times_give_the_order_but_for_a_logarithm(order, factor, noise):
    costs = [(40 + factor * FORMULAS[order](n)) * x for n, x in zip(SIZES, noise, strict=True)]
    found = from_times([Timing(n, "", x, x, x) for n, x in zip(SIZES, costs, strict=True)])
    assert order in str(found).split(" or ")
    assert (" or " in str(found)) == ("^" not in order)


@given(orders, factors, noises(2), noises(3))
def test_noise_gives_no_wrong_accusation(order, factor, first, second):
    timings = []
    for n, *noise in zip(SIZES, first, second, strict=True):
        best, other = sorted((40 + factor * FORMULAS[order](n)) * each for each in noise)
        timings.append(Timing(n, "", best, other, best))
    found = from_times(timings)
    assert not found or Finding(found, "time", []).meets(parse_order(order), PLAIN) is not False


@pytest.mark.parametrize(("size", "factor"), [(8000, 5), (11_000, 12), (16_000, 100)])
def test_a_cliff_in_the_times_is_not_taken_for_a_higher_order(size, factor):
    """As when a cache overflows, or a garbage collector starts."""
    costs = [n * (1 if n < size else factor) for n in SIZES]
    found = from_times([Timing(n, "", x, x, x) for n, x in zip(SIZES, costs, strict=True)])
    assert found.low <= parse_order("n")


def test_a_cliff_over_several_sizes_is_not_taken_for_a_higher_order():
    """Times of this shape come from a Java map with n^2 keys, once the collector copies it."""
    ms = {62: 0.2, 88: 0.42, 125: 1.08, 177: 2.2, 250: 4.7, 354: 14, 500: 80, 707: 330}
    found = from_times([Timing(n, "", *[1e6 * x] * 3) for n, x in ms.items()])
    assert str(found) == "between n^2 and n^3"


@pytest.mark.parametrize(
    ("smallest", "largest", "meets"),
    [
        (0.5, [1.2, 1.1, 1.4, 1.8, 2.9, 2.7, 4.1, 5.4], None),
        (0.65, [0.87, 1.2, 1.0, 1.5, 1.7, 1.9, 2.9, 3.2, 4.6], None),
        (0.64, [0.88, 1.1, 1.36, 1.55, 1.93, 3.14, 4.1], None),
        (0.03, [1.27, 1.79, 2.52, 3.54, 5.03, 7.07, 9.99], False),
        (3.1, [10.9, 13.8, 18.7, 24.5, 34, 47.1, 64.7], False),
    ],
)
def test_cold_caches_do_not_make_a_binary_search_linear(smallest, largest, meets):
    """Microseconds of three binary searches under Node, and of a scan in Go and in Java."""
    found = estimate(smallest, largest)
    assert Finding(found, "time", []).meets(parse_order("log n"), PLAIN) is meets


@pytest.mark.parametrize(
    ("smallest", "largest", "order"),
    [
        (3.2, [4.0, 4.5, 5.0, 5.6, 6.5, 8.2, 10.3], "between 1 and n"),
        (1.79, [4.78, 4.17, 5.84, 5.56, 5.18, 6.89, 9.91], "between 1 and n"),
        (0.2, [4.86, 7.19, 9.7, 14.72, 20.5, 3.48, 3.75], None),
        (0.19, [4.84, 7.31, 1.14, 1.56, 2.21, 2.85, 4.09], None),
        (0.1, [0.18, 0.15, 0.21, 0.19, 0.22, 0.21, 0.36], "1 or log n"),
        (0.73, [1.55, 1.6, 1.66, 1.99, 2.21, 2.38, 3.07], "1 or log n"),
    ],
)
def test_a_quick_scan_is_not_taken_for_a_binary_search(smallest, largest, order):
    """Microseconds of four scans in Java, and of a binary search in Java and under Node."""
    found = estimate(smallest, largest)
    assert (found and str(found)) == order


@given(st.sampled_from([2, 3]), st.integers(len(SIZES) - 5, len(SIZES) - 1))
def test_a_jit_that_finishes_late_gives_no_order(degree, first_quick):
    costs = [n**degree / (10 if at >= first_quick else 1) for at, n in enumerate(SIZES)]
    found = from_times([Timing(n, "", x, x, x) for n, x in zip(SIZES, costs, strict=True)])
    assert found is None


@pytest.mark.parametrize("base", [1.618, 2, 3])
def test_an_exponential_is_told_with_its_base(base):
    series = [(n, 30 + base**n) for n in (4, 6, 8, 11, 16, 23, 32)]
    assert from_steps(series).is_exponential
    assert step_factor(series[-3:]) == pytest.approx(base, rel=0.01)


@given(factors, st.integers(0, 12))
def test_steps_tell_a_logarithm_beside_a_square_from_a_lower_term(factor, lacking):
    sizes = [n for n in SIZES if 16 <= n <= 512]
    with_log = from_steps([(n, factor * n * n * math.log2(n)) for n in sizes])
    without = from_steps([(n, factor * n * (n - lacking)) for n in sizes])
    assert (str(with_log), str(without.low)) == ("n^2 log n", "n^2")


def test_a_time_that_outgrows_the_steps_is_no_pass():
    """As when each of n steps takes the first item of a list away."""
    costs = {n: 1000 * n + n * n / 4 for n in SIZES}
    timings = [Timing(n, "", cost, 2 * cost, cost) for n, cost in costs.items()]
    found = finding(SimpleNamespace(signature=True), timings, [Count(n, n, None) for n in SIZES])
    assert str(found.estimate) == "between n and n^2"
    assert found.meets(parse_order("n"), PLAIN) is None


@given(st.sampled_from(["n", "n^2", "n^3"]), st.lists(st.floats(1, 2), min_size=16, max_size=16))
def test_noise_between_neighbouring_sizes_is_no_exponential(order, noise):
    costs = [(n, (2000 + 20 * FORMULAS[order](n)) * x) for n, x in enumerate(noise, 2)]
    found = from_times([Timing(n, "", x, x, x) for n, x in costs])
    assert not found or not found.is_exponential


@pytest.mark.parametrize(("degree", "meets"), [(1, True), (1.5, True), (1.68, None), (2, False)])
def test_a_target_with_a_root_is_told_from_the_powers_beside_it(degree, meets):
    series = [(n, 30 + 4 * n**degree) for n in SIZES]
    found = Finding(from_steps(series), "steps", series)
    assert found.meets(parse_order("n sqrt n"), PLAIN) is meets


def test_too_few_sizes_give_nothing():
    assert from_steps([(4, 16), (8, 64), (16, 256)]) is None and from_times([]) is None


def test_memory_that_doubles_is_linear():
    assert str(from_memory([(n, 8 * 2 ** n.bit_length()) for n in SIZES])) == "n"
    assert str(from_memory([(n, 96) for n in SIZES])) == "1 or log n"


def test_a_logarithm_in_doubt_passes_only_if_the_code_has_no_sign_of_one():
    found = Finding(from_times([Timing(n, "", n, n, n) for n in SIZES]), "time", [])
    sorting = source_from("a.py", "def f(a):\n    return sorted(a)\n", ())
    assert found.meets(parse_order("n"), PLAIN) is True
    assert found.meets(parse_order("n"), sorting) is None
    assert found.meets(parse_order("n log n"), sorting) is True
    assert found.meets(parse_order("log n"), PLAIN) is False
