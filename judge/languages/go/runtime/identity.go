package drive

import "strconv"

// A list's node as it is at one moment.
type nodeState[N any] struct {
	value        int
	rest, random *N
}

// A list as it was before a call.
type watchedList struct {
	name    string
	indices map[any]int
	check   func()
}

var watchedLists []watchedList

// If the call changes the list, RequireUnchanged gives the fault `code`.
func watch[N any](name string, head *N, inspect func(*N) nodeState[N], code string) {
	var nodes []*N
	var before []nodeState[N]
	indices := map[any]int{}
	for node := head; node != nil; node = inspect(node).rest {
		if _, closesCycle := indices[node]; closesCycle {
			break
		}
		indices[node] = len(nodes)
		nodes, before = append(nodes, node), append(before, inspect(node))
	}
	check := func() {
		for i, node := range nodes {
			if inspect(node) != before[i] {
				fault(code, "name="+name, "index="+strconv.Itoa(i))
			}
		}
	}
	watchedLists = append(watchedLists, watchedList{name, indices, check})
}

// RequireUnchanged follows a call whose lists are watched.
func RequireUnchanged() {
	for _, list := range watchedLists {
		list.check()
	}
	watchedLists = nil
}

func (fields Linked[N]) Watch(name string, head *N) {
	inspect := func(node *N) nodeState[N] {
		value, rest := fields(node)
		return nodeState[N]{*value, *rest, nil}
	}
	watch(name, head, inspect, "list_changed")
}

// Index writes a node as the index that it had in the watched list `target`.
func (fields Linked[N]) Index(target string) Codec[*N] {
	return Codec[*N]{Write: func(node *N) {
		if node == nil {
			Int.Write(-1)
			return
		}
		code, other := "new_node", ""
		for _, list := range watchedLists {
			if index, holds := list.indices[node]; holds && list.name == target {
				Int.Write(index)
				return
			} else if holds {
				code, other = "node_of_other_list", list.name
			}
		}
		fault(code, "name="+target, "other="+other)
	}}
}

func (fields RandomLinked[N]) Watch(name string, head *N) {
	watch(name, head, fields.inspect, "original_changed")
}

func (fields RandomLinked[N]) Codec(isCopy bool) Codec[*N] {
	return Codec[*N]{fields.read, func(head *N) { fields.write(head, isCopy) }}
}

func (fields RandomLinked[N]) inspect(node *N) nodeState[N] {
	value, rest, random := fields(node)
	return nodeState[N]{*value, *rest, *random}
}

func (fields RandomLinked[N]) read() (head *N) {
	nodes, end := readMany(Codec[*N]{Read: newNode[N]}, Int.Read()), &head
	for _, node := range nodes {
		value, rest, random := fields(node)
		*end, end = node, rest
		next() // The length of the pair.
		*value = Int.Read()
		if other, err := strconv.Atoi(next()); err == nil {
			*random = nodes[other]
		}
	}
	return head
}

func (fields RandomLinked[N]) write(head *N, isCopy bool) {
	var states []nodeState[N]
	indices, w := map[*N]int{}, newWalk(isCopy)
	for node := head; node != nil; node = fields.inspect(node).rest {
		if !w.firstVisit(node) {
			fault("cyclic_list")
		}
		indices[node] = len(states)
		states = append(states, fields.inspect(node))
	}
	Int.Write(len(states))
	for i, state := range states {
		Int.Write(2)
		Int.Write(state.value)
		switch index, isInside := indices[state.random]; {
		case state.random == nil:
			WriteNull()
		case isInside:
			Int.Write(index)
		case w.forbidden[state.random]:
			fault("random_into_original", "index="+strconv.Itoa(i))
		default:
			fault("random_outside_list", "index="+strconv.Itoa(i))
		}
	}
}
