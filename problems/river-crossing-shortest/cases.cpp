// Many plans are shortest, so a checker replays the plan and compares only its length.
#include <tromino/cases.hpp>

#include <array>

namespace {

using tromino::require;
using Plan = std::vector<std::vector<int>>;

struct Bank {
    const char* name;
    int monks;
    int monsters;
};

std::string party(int monks, int monsters) {
    return std::to_string(monks) + (monks == 1 ? " monk and " : " monks and ") +
           std::to_string(monsters) + (monsters == 1 ? " monster" : " monsters");
}

void cross(const std::vector<int>& load, int number, int capacity, Bank& from, Bank& to) {
    require(load.size() == 2, "crossing ", number, " is not a pair [monks, monsters]");
    require(load[0] >= 0 && load[1] >= 0, "crossing ", number, " has a negative count");
    const long long aboard = 0LL + load[0] + load[1];
    require(aboard > 0, "crossing ", number, " has nobody to row the boat");
    require(aboard <= capacity, "crossing ", number, " carries ", aboard,
            " passengers, but the boat holds ", capacity);
    require(load[0] <= from.monks && load[1] <= from.monsters, "crossing ", number, " takes ",
            party(load[0], load[1]), " from the ", from.name, " bank, which has ",
            party(from.monks, from.monsters));
    from.monks -= load[0];
    from.monsters -= load[1];
    to.monks += load[0];
    to.monsters += load[1];
    for (const Bank& bank : {from, to}) {
        require(bank.monks == 0 || bank.monks >= bank.monsters, "after crossing ", number, " the ",
                bank.name, " bank has ", party(bank.monks, bank.monsters));
    }
}

void check(int monks, int monsters, int capacity, const Plan& plan, const Plan& shortest) {
    if (plan.empty()) {
        require(shortest.empty(), "the result is empty, but there is a plan of ", shortest.size(),
                shortest.size() == 1 ? " crossing" : " crossings");
        return;
    }
    std::array banks{Bank{"left", monks, monsters}, Bank{"right", 0, 0}};
    for (int done = 0; done < std::ssize(plan); ++done) {
        cross(plan[done], done + 1, capacity, banks[done % 2], banks[1 - (done % 2)]);
    }
    require(banks[0].monks + banks[0].monsters == 0, "the plan ends with ",
            party(banks[0].monks, banks[0].monsters), " on the left bank");
    if (shortest.empty() || plan.size() < shortest.size()) {
        throw std::logic_error("a valid plan beats the reference's");
    }
    require(plan.size() == shortest.size(), "the plan is valid, but it has ", plan.size(),
            " crossings where the fewest is ", shortest.size());
}

}  // namespace

void tromino::define(Cases& cases) {
    // With equal numbers, a boat for 2 manages 3 of each, one for 3 manages 5, and one for 4 any.
    const std::vector<std::pair<int, int>> equal{{2, 2},   {3, 2},   {5, 3},   {6, 3}, {6, 4},
                                                 {100, 2}, {100, 3}, {100, 4}, {99, 5}};
    cases.family("equal-numbers", static_cast<int>(equal.size()), [equal](Random&, int index) {
        const auto [each, capacity] = equal[index];
        return std::tuple(each, each, capacity);
    });
    cases.family("one-monk-to-spare", 3,
                 [](Random&, int index) { return std::tuple(100, 99, 2 + (index * index)); });
    cases.family("about-one-boatload", 3,
                 [](Random&, int index) { return std::tuple(4 + index, 3, 8); });
    cases.family("most-states", 3,
                 [](Random&, int index) { return std::tuple(100, 50, 2 + (3 * index)); });
    cases.family("one-monster", 1, [](Random&, int) { return std::tuple(100, 1, 2); });
    cases.checker(check);
}
