// Idea: try every load from each state, and mark only the states on the current path.
// Time exponential in the number of states, space linear in it besides the answer.
function riverCrossings(monks: number, monsters: number, capacity: number): number[][][] {
    const plans: number[][][] = [];
    const plan: number[][] = [];
    const onPath = new Set();
    const safe = (good: number, bad: number) => good === 0 || good >= bad;

    // The counts are those of the left bank.
    function search(good: number, bad: number, boatLeft: boolean): void {
        const state = `${good} ${bad} ${boatLeft}`;
        if (onPath.has(state) || !safe(good, bad) || !safe(monks - good, monsters - bad)) {
            return;
        }
        if (good + bad === 0) {
            plans.push([...plan]);
            return;
        }
        onPath.add(state);
        const sign = boatLeft ? -1 : 1;
        for (let a = 0; a <= (boatLeft ? good : monks - good); a++) {
            for (let b = 0; b <= (boatLeft ? bad : monsters - bad); b++) {
                if (a + b >= 1 && a + b <= capacity) {
                    plan.push([a, b]);
                    search(good + sign * a, bad + sign * b, !boatLeft);
                    plan.pop();
                }
            }
        }
        onPath.delete(state);
    }

    search(monks, monsters, true);
    return plans;
}
