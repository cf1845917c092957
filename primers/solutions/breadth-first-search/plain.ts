// Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
// Time O(n + m) for m flights, space O(n + m).
function fewestFlights(n: number, flights: number[][]): number[] {
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    for (const [a, b] of flights) {
        neighbours[a].push(b);
    }
    const distance: number[] = new Array(n).fill(-1);
    distance[0] = 0; // Where does the search start?
    const waiting = [0];
    let front = 0; // The queue begins at this index, since shift() can take O(n) time.
    while (front < waiting.length) {
        const node = waiting[front++]; // With one goal, test for it here.
        // What is one step away?
        for (const next of neighbours[node]) {
            if (distance[next] === -1) {
                distance[next] = distance[node] + 1; // Mark it as it enters the queue.
                waiting.push(next);
            }
        }
    }
    return distance;
}
