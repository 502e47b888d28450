//! Gives every node the links that it needs. On a graph of two colours that is a matching problem.

use super::graph::{Graph, Node};

const UNSEEN: Node = Node::MAX;

/// A breadth-first search from all short even nodes at once, along links that are spare and used
/// by turns. Where a tree meets a short odd node, the links of its path change roles.
pub struct Matcher {
    /// Each node's parent and root.
    trees: Vec<(Node, Node)>,
    queue: Vec<Node>,
}

impl Matcher {
    pub fn new(graph: &Graph) -> Matcher {
        Matcher { trees: vec![(UNSEEN, UNSEEN); graph.size()], queue: Vec::new() }
    }

    /// Counts the nodes that it visits as `work`. False proves that some node must stay short.
    pub fn repair(&mut self, graph: &mut Graph, work: &mut u64) -> bool {
        loop {
            let mut roots = std::mem::take(&mut graph.short);
            roots.retain(|&root| graph.is_short(root) && self.reach(root, root, root));
            let grew = self.grow(graph);
            *work += self.queue.len() as u64;
            self.queue.drain(..).for_each(|node| self.trees[node as usize].0 = UNSEEN);
            graph.short = roots;
            if !grew {
                return graph.short.is_empty();
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, node: Node, parent: Node, root: Node) -> bool {
        let is_new = self.trees[node as usize].0 == UNSEEN;
        if is_new {
            self.trees[node as usize] = (parent, root);
            self.queue.push(node);
        }
        is_new
    }

    fn grow(&mut self, graph: &mut Graph) -> bool {
        let (mut next, mut grew) = (0, false);
        while let Some(&node) = self.queue.get(next) {
            next += 1;
            let (is_odd, root) = (node % 2 == 1, self.trees[node as usize].1);
            if self.trees[root as usize].1 == UNSEEN {
                continue;
            }
            let is_goal = |&to: &Node| self.reach(to, node, root) && !is_odd && graph.is_short(to);
            let Some(goal) = graph.free(node, is_odd).find(is_goal) else { continue };
            // Links are dropped first, which makes room for those that are taken.
            for is_taken in [false, true] {
                let mut at = goal;
                while at != root {
                    let parent = self.trees[at as usize].0;
                    if is_taken == (at % 2 == 1) {
                        graph.set((at, parent), is_taken);
                    }
                    at = parent;
                }
            }
            (self.trees[root as usize].1, grew) = (UNSEEN, true);
        }
        grew
    }
}
