// Idea: a whole program that searches depth first, counting those on the boat's bank.
// Time O(capacity^2) for each path walked, space O(monks * monsters) besides the answer.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int monks, monsters, capacity;
bool on_path[6][6][2];
vector<string> plans;

// The boat's bank has m monks and c monsters, after the crossings that `plan` spells out.
void visit(int m, int c, int crossings, const string& plan) {
    const int far_m = monks - m;
    const int far_c = monsters - c;
    const int side = crossings % 2;
    if ((m > 0 && m < c) || (far_m > 0 && far_m < far_c) || on_path[m][c][side]) {
        return;
    }
    if (side == 1 && far_m + far_c == 0) {
        plans.push_back(to_string(crossings) + plan);
        return;
    }
    on_path[m][c][side] = true;
    for (int a = 0; a <= m; ++a) {
        for (int b = a == 0 ? 1 : 0; b <= c && a + b <= capacity; ++b) {
            const string crossing = "  2 " + to_string(a) + ' ' + to_string(b);
            visit(far_m + a, far_c + b, crossings + 1, plan + crossing);
        }
    }
    on_path[m][c][side] = false;
}

int main() {
    cin >> monks >> monsters >> capacity;
    visit(monks, monsters, 0, "");
    cout << plans.size() << '\n';
    for (const string& plan : plans) {
        cout << plan << '\n';
    }
}
