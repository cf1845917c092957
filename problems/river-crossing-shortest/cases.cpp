// Many plans are shortest, so a checker replays the plan and compares only its length.
#include <tromino/cases.hpp>

#include <array>

namespace {

using tromino::bilingual;
using tromino::require;
using Plan = std::vector<std::vector<int>>;

struct Bank {
    decltype(bilingual("", "")) name;
    int monks;
    int monsters;
};

auto party(int monks, int monsters) {
    return bilingual("{0} {1} and {2} {3}", "{0} 个和尚和 {2} 个妖怪", monks,
                     monks == 1 ? "monk" : "monks", monsters,
                     monsters == 1 ? "monster" : "monsters");
}

void cross(const std::vector<int>& load, int number, int capacity, Bank& from, Bank& to) {
    require(load.size() == 2, bilingual("crossing {0} is not a pair [monks, monsters]",
                                        "第 {0} 次渡河不是 [和尚数, 妖怪数] 这样的数对", number));
    require(load[0] >= 0 && load[1] >= 0,
            bilingual("crossing {0} has a negative count", "第 {0} 次渡河的人数是负数", number));
    const long long aboard = 0LL + load[0] + load[1];
    require(aboard > 0, bilingual("crossing {0} has nobody to row the boat",
                                  "第 {0} 次渡河没有人划船", number));
    require(aboard <= capacity,
            bilingual("crossing {0} carries {1} passengers, but the boat holds {2}",
                      "第 {0} 次渡河载了 {1} 人，但船最多只能载 {2} 人", number, aboard, capacity));
    require(load[0] <= from.monks && load[1] <= from.monsters,
            bilingual("crossing {0} takes {1} from the {2}, which has {3}",
                      "第 {0} 次渡河要从{2}带走 {1}，但那里只有 {3}", number,
                      party(load[0], load[1]), from.name, party(from.monks, from.monsters)));
    from.monks -= load[0];
    from.monsters -= load[1];
    to.monks += load[0];
    to.monsters += load[1];
    for (const Bank& bank : {from, to}) {
        require(bank.monks == 0 || bank.monks >= bank.monsters,
                bilingual("after crossing {0} the {1} has {2}", "第 {0} 次渡河后，{1}有 {2}",
                          number, bank.name, party(bank.monks, bank.monsters)));
    }
}

void check(int monks, int monsters, int capacity, const Plan& plan, const Plan& shortest) {
    if (plan.empty()) {
        require(shortest.empty(), bilingual("the result is empty, but there is a plan of {0} {1}",
                                            "结果为空，但存在渡河 {0} 次的方案", shortest.size(),
                                            shortest.size() == 1 ? "crossing" : "crossings"));
        return;
    }
    std::array banks{Bank{bilingual("left bank", "左岸"), monks, monsters},
                     Bank{bilingual("right bank", "右岸"), 0, 0}};
    for (int done = 0; done < std::ssize(plan); ++done) {
        cross(plan[done], done + 1, capacity, banks[done % 2], banks[1 - (done % 2)]);
    }
    require(banks[0].monks + banks[0].monsters == 0,
            bilingual("the plan ends with {0} on the left bank", "方案结束时，左岸还有 {0}",
                      party(banks[0].monks, banks[0].monsters)));
    if (shortest.empty() || plan.size() < shortest.size()) {
        throw std::logic_error("a valid plan beats the reference's");
    }
    require(plan.size() == shortest.size(),
            bilingual("the plan is valid, but it has {0} crossings, and the shortest plan has {1}",
                      "方案可行，但渡河 {0} 次，而最少只需 {1} 次", plan.size(), shortest.size()));
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_monks = cases.high("monks");
    const int min_capacity = cases.low("capacity");
    const int max_capacity = cases.high("capacity");

    // With equal numbers, a boat for 2 manages 3 of each, one for 3 manages 5, and one for 4 any.
    const std::vector<std::pair<int, int>> equal{
        {2, 2},         {3, 2},         {5, 3},
        {6, 3},         {6, 4},         {max_monks, 2},
        {max_monks, 3}, {max_monks, 4}, {max_monks - 1, 5}};
    cases.family("equal-numbers", static_cast<int>(equal.size()), [equal](Random&, int index) {
        const auto [each, capacity] = equal[index];
        return std::tuple(each, each, capacity);
    });
    cases.family("one-monk-to-spare", 3, [=](Random&, int index) {
        return std::tuple(max_monks, max_monks - 1, min_capacity + (index * index));
    });
    cases.family("about-one-boatload", 3, [=](Random&, int index) {
        return std::tuple(max_capacity - 4 + index, 3, max_capacity);
    });
    cases.family("most-states", 3, [=](Random&, int index) {
        return std::tuple(max_monks, max_monks / 2, min_capacity + (3 * index));
    });
    cases.family("one-monster", 1,
                 [=](Random&, int) { return std::tuple(max_monks, 1, min_capacity); });
    // Few monks to spare, where a rule of thumb for loading the boat wastes a crossing.
    cases.sweep([=](Random& random) {
        const int monsters = random.between(2, 12);
        const int monks = monsters + random.pick(std::array{0, 0, 1, 2});
        return std::tuple(monks, monsters, random.between(min_capacity, max_capacity));
    });
    cases.checker(check);

    // With about equal numbers few states are safe, and with few monsters few exist.
    cases.growth("most-states", [](Random&, int n) { return std::tuple(n, n / 2, 3); });
}
