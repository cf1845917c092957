// The bounds give all the inputs, so this file only keeps the promise and explains a wrong plan.
#include <tromino/cases.hpp>

namespace {

using tromino::require;

// The monks and the monsters on the left bank, and whether the boat is there.
using State = std::tuple<int, int, bool>;

bool safe(int monks, int monsters) {
    return monks >= 0 && monsters >= 0 && (monks == 0 || monks >= monsters);
}

std::string party(int monks, int monsters) {
    return std::to_string(monks) + (monks == 1 ? " monk and " : " monks and ") +
           std::to_string(monsters) + (monsters == 1 ? " monster" : " monsters");
}

// handout: begin private
constexpr int most_plans = 5000;

// Stops at the first plan too many, since some inputs have millions.
void count_plans(int monks, int monsters, int capacity) {
    int plans = 0;
    std::set<State> path;
    std::function<void(int, int, bool)> visit = [&](int m, int c, bool boat_left) {
        if (m == 0 && c == 0) {
            require(++plans <= most_plans, "there are more than 5,000 plans");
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
    require(load.size() == 2, "crossing ", number, " is not a pair [monks, monsters]");
    require(load[0] >= 0 && load[1] >= 0, "crossing ", number, " has a negative count");
    const long long aboard = 0LL + load[0] + load[1];
    require(aboard > 0, "crossing ", number, " has nobody to row the boat");
    require(aboard <= capacity, "crossing ", number, " carries ", aboard,
            " passengers, but the boat holds ", capacity);
}

void explain(int monks, int monsters, int capacity, const std::vector<std::vector<int>>& plan) {
    struct Bank {
        const char* name;
        int monks;
        int monsters;
    };
    Bank left{"left", monks, monsters};
    Bank right{"right", 0, 0};
    std::map<State, int> reached_by{{{monks, monsters, true}, 0}};
    int number = 0;
    for (const std::vector<int>& load : plan) {
        require(left.monks + left.monsters > 0, "it goes on after crossing ", number,
                ", when all are across");
        check_load(load, ++number, capacity);
        const bool returning = number % 2 == 0;
        Bank& from = returning ? right : left;
        Bank& to = returning ? left : right;
        require(load[0] <= from.monks && load[1] <= from.monsters, "crossing ", number, " takes ",
                party(load[0], load[1]), " from the ", from.name, " bank, which has ",
                party(from.monks, from.monsters));
        from.monks -= load[0];
        from.monsters -= load[1];
        to.monks += load[0];
        to.monsters += load[1];
        for (const Bank& bank : {left, right}) {
            require(safe(bank.monks, bank.monsters), "after crossing ", number, " the ", bank.name,
                    " bank has ", party(bank.monks, bank.monsters));
        }
        const auto [earlier, fresh] =
            reached_by.emplace(State{left.monks, left.monsters, returning}, number);
        require(fresh || earlier->second > 0, "crossing ", number,
                " returns to the starting state");
        require(fresh, "crossing ", number, " returns to the state after crossing ",
                earlier->second);
    }
    require(left.monks + left.monsters == 0, "it ends with ", party(left.monks, left.monsters),
            " on the left bank");
}

}  // namespace

void tromino::define(Cases& cases) {
    // handout: begin private
    cases.promise(count_plans);
    // handout: end private
    cases.explainer(explain);
}
