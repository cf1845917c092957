// Idea: try every load from each state, and mark only the states on the current path.
// Time exponential in the number of states, space linear in it besides the answer.
function riverCrossings(monks: number, monsters: number, capacity: number): number[][][] {
    const plans: number[][][] = [];
    const plan: number[][] = [];
    const onPath = new Set();
    const safe = (good: number, bad: number) => good === 0 || good >= bad;

    function visit(leftMonks: number, leftMonsters: number, boatLeft: boolean): void {
        const state = `${leftMonks} ${leftMonsters} ${boatLeft}`;
        const [rightMonks, rightMonsters] = [monks - leftMonks, monsters - leftMonsters];
        if (!safe(leftMonks, leftMonsters) || !safe(rightMonks, rightMonsters)) {
            return;
        }
        if (onPath.has(state)) {
            return;
        }
        if (leftMonks + leftMonsters === 0) {
            plans.push([...plan]);
            return;
        }
        onPath.add(state);
        const sign = boatLeft ? -1 : 1;
        for (let a = 0; a <= (boatLeft ? leftMonks : rightMonks); a++) {
            for (let b = 0; b <= (boatLeft ? leftMonsters : rightMonsters); b++) {
                if (a + b >= 1 && a + b <= capacity) {
                    plan.push([a, b]);
                    visit(leftMonks + sign * a, leftMonsters + sign * b, !boatLeft);
                    plan.pop();
                }
            }
        }
        onPath.delete(state);
    }

    visit(monks, monsters, true);
    return plans;
}
