// Idea: sort the indices by position; the closest two houses are then neighbours.
// Time O(n log n), space O(n).
function closestHouses(positions: number[]): number[] {
    const order = [...positions.keys()];
    // Which key brings the right items together?
    order.sort((i, j) => positions[i] - positions[j]);

    let best = [order[0], order[1]];
    for (let place = 1; place < order.length; place++) {
        const previous = order[place - 1];
        const current = order[place];
        const gap = positions[current] - positions[previous]; // What do two neighbours tell you?
        if (gap < positions[best[1]] - positions[best[0]]) {
            best = [previous, current];
        }
    }
    return best;
}
