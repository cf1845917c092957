// Checks or runs a submission, among the names that LeetCode provides.
// Whatever is loaded here is paid for on every case, so most of it waits until it is used.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const { Reporter, writeAll } = require("./report.cjs");

const NODES = ["ListNode", "TreeNode", "Node", "_Node"];
const QUEUES = [
    ...["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "Queue", "Deque"],
    ...["Heap", "MinHeap", "MaxHeap"],
];

function defineLazily(target, name, make) {
    const set = (value) => {
        Object.defineProperty(target, name, { value, writable: true, configurable: true });
        return value;
    };
    Object.defineProperty(target, name, { get: () => set(make()), set, configurable: true });
}

// Node's own streams queue what a full pipe refuses, which a crash or a time-out then loses.
function blockingStream(fd) {
    const stream = new (require("node:stream").Writable)({
        write(bytes, _, done) {
            writeAll(fd, bytes);
            done();
        },
    });
    return Object.assign(stream, { fd });
}

// Only a build that has npm installs it.
function lodash() {
    // As it loads, it reads this name, which must not load it again.
    globalThis._ = undefined;
    try {
        globalThis._ = require("./lodash/index.cjs");
    } catch (error) {
        throw error.code === "MODULE_NOT_FOUND" ? new Error("Cannot find module 'lodash'") : error;
    }
    return globalThis._;
}

// They are globals, so that a submission's own declarations hide them.
function provideNames(plan) {
    let loaded;
    const queues = () => (loaded ??= require("./queues.cjs").queues(plan.readsElement));
    for (const name of NODES) {
        defineLazily(globalThis, name, () => require("./nodes.cjs").given(plan.hasRandomList)[name]);
    }
    for (const name of QUEUES) {
        defineLazily(globalThis, name, () => queues()[name]);
    }
    defineLazily(globalThis, "_", lodash);
    defineLazily(process, "stdout", () => blockingStream(1));
    defineLazily(process, "stderr", () => blockingStream(2));

    function load(name) {
        if (/^@datastructures-js\/(priority-queue|queue|deque|heap)$/.test(name)) {
            return queues();
        }
        if (name === "lodash") {
            return lodash();
        }
        if (name.startsWith("node:") || require("node:module").builtinModules.includes(name)) {
            return require(name);
        }
        throw new Error(`Cannot find module '${name}'`);
    }
    const own = { exports: {} };
    load.main = plan.serve ? undefined : own;
    Object.assign(globalThis, { require: load, module: own, exports: own.exports });
    return { load, own };
}

function compile(plan, code) {
    return plan.isModule
        ? new vm.SourceTextModule(code, { identifier: plan.fileName })
        : vm.compileFunction(code, [], { filename: plan.fileName });
}

function check(plan, code, reporter) {
    try {
        compile(plan, code);
    } catch (error) {
        if (!plan.isModule) {
            reporter.syntaxError(error, error.stack);
        }
        // Node tells where a module's error is only as it exits.
        const options = ["--check", "--input-type=module"];
        const stdio = [fs.openSync(`${plan.folder}/submission.js`), "ignore", "pipe"];
        const run = require("node:child_process").spawnSync(process.execPath, options, { stdio });
        reporter.syntaxError(error, String(run.stderr));
    }
}

async function runModule(plan, code, found, load) {
    const compiled = compile(plan, `${code}\n;export const $found = ${found};`);
    await compiled.link((name) => {
        const offered = { ...load(name), default: load(name) };
        return new vm.SyntheticModule(Object.keys(offered), function () {
            for (const [key, value] of Object.entries(offered)) this.setExport(key, value);
        });
    });
    await compiled.evaluate();
    plan.serve?.(compiled.namespace.$found);
}

// `plan` is what driver.j2 renders.
function launch(plan) {
    const code = fs.readFileSync(`${plan.folder}/submission.js`, "utf8");
    const reporter = new Reporter(plan.folder, plan.fileName);
    if (process.argv[2] === "check") {
        check(plan, code, reporter);
        return;
    }
    reporter.watch();
    const { load, own } = provideNames(plan);
    // A submission exports nothing, so a line after its last one hands its declarations over.
    const entries = (plan.wanted ?? []).map(
        (name) => `${name}: typeof ${name} === "function" ? ${name} : undefined`,
    );
    const found = `{ ${entries.join(", ")} }`;
    if (plan.isModule) {
        runModule(plan, code, found, load).catch((error) => reporter.crash(error));
        return;
    }
    const declared = compile(plan, `${code}\n;return ${found};`).call(own.exports) ?? {};
    const names = plan.wanted?.map((name) => [name, declared[name] ?? own.exports[name]]);
    plan.serve?.(Object.fromEntries(names));
}

module.exports = { launch };
