// Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
// Time O(n (m + e)) for n workers with e skills in all, space O(m).
function mostJobs(m: number, skills: number[][]): number {
    const owner: number[] = new Array(m).fill(-1);
    const seen: boolean[] = new Array(m).fill(false);

    function augment(worker: number): boolean {
        // Which pairs are allowed? Only this changes.
        for (const job of skills[worker]) {
            if (seen[job]) {
                continue;
            }
            seen[job] = true;
            // It is free, or its owner moves.
            if (owner[job] === -1 || augment(owner[job])) {
                owner[job] = worker;
                return true;
            }
        }
        return false;
    }

    let matched = 0;
    for (let worker = 0; worker < skills.length; worker++) {
        seen.fill(false);
        if (augment(worker)) {
            matched++;
        }
    }
    return matched;
}
