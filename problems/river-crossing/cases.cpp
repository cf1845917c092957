// The bounds give all the inputs, so this file only keeps the promise and explains a wrong plan.
#include <tromino/cases.hpp>

namespace {

using tromino::bilingual;
using tromino::require;

// The monks and the monsters on the left bank, and whether the boat is there.
using State = std::tuple<int, int, bool>;

bool safe(int monks, int monsters) {
    return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
}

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

// handout: begin private
constexpr int most_plans = 5000;

// Stops at the first plan too many, since some inputs have millions.
void count_plans(int monks, int monsters, int capacity) {
    int plans = 0;
    std::set<State> path;
    std::function<void(int, int, bool)> visit = [&](int m, int c, bool boat_left) {
        if (m == 0 && c == 0) {
            require(++plans <= most_plans,
                    bilingual("there are more than 5,000 plans", "方案超过了 5,000 种"));
            return;
        }
        if (!safe(m, c) || !safe(monks - m, monsters - c) ||
            !path.emplace(m, c, boat_left).second) {
            return;
        }
        const int sign = boat_left ? -1 : 1;
        for (int aboard = 1; aboard <= capacity; ++aboard) {
            for (int rowing = 0; rowing <= aboard; ++rowing) {
                visit(m + (sign * rowing), c + (sign * (aboard - rowing)), !boat_left);
            }
        }
        path.erase({m, c, boat_left});
    };
    visit(monks, monsters, true);
}
// handout: end private

void check_load(const std::vector<int>& load, int number, int capacity) {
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
}

void explain(int monks, int monsters, int capacity, const std::vector<std::vector<int>>& plan) {
    Bank left{bilingual("left bank", "左岸"), monks, monsters};
    Bank right{bilingual("right bank", "右岸"), 0, 0};
    std::map<State, int> reached_by{{{monks, monsters, true}, 0}};
    int number = 0;
    for (const std::vector<int>& load : plan) {
        require(left.monks + left.monsters > 0,
                bilingual("it goes on after crossing {0}, when all are across",
                          "第 {0} 次渡河后已经全部过河，方案却还在继续", number));
        check_load(load, ++number, capacity);
        const bool returning = number % 2 == 0;
        Bank& from = returning ? right : left;
        Bank& to = returning ? left : right;
        require(load[0] <= from.monks && load[1] <= from.monsters,
                bilingual("crossing {0} takes {1} from the {2}, which has {3}",
                          "第 {0} 次渡河要从{2}带走 {1}，但那里只有 {3}", number,
                          party(load[0], load[1]), from.name, party(from.monks, from.monsters)));
        from.monks -= load[0];
        from.monsters -= load[1];
        to.monks += load[0];
        to.monsters += load[1];
        for (const Bank& bank : {left, right}) {
            require(safe(bank.monks, bank.monsters),
                    bilingual("after crossing {0} the {1} has {2}", "第 {0} 次渡河后，{1}有 {2}",
                              number, bank.name, party(bank.monks, bank.monsters)));
        }
        const auto [earlier, fresh] =
            reached_by.emplace(State{left.monks, left.monsters, returning}, number);
        require(fresh || earlier->second > 0,
                bilingual("crossing {0} returns to the starting state",
                          "第 {0} 次渡河回到了初始状态", number));
        require(fresh,
                bilingual("crossing {0} returns to the state after crossing {1}",
                          "第 {0} 次渡河回到了第 {1} 次渡河后的状态", number, earlier->second));
    }
    require(left.monks + left.monsters == 0,
            bilingual("it ends with {0} on the left bank", "方案结束时，左岸还有 {0}",
                      party(left.monks, left.monsters)));
}

}  // namespace

void tromino::define(Cases& cases) {
    // handout: begin private
    cases.promise(count_plans);
    // handout: end private
    cases.explainer(explain);
}
