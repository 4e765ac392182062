// Boost's A* on the graph that bench_graphs.py writes. Prints the cost, the expansions and the
// seconds of the search, which include setting up its tables.
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <chrono>
#include <cstdint>
#include <iostream>
#include <vector>

struct Edge {
  std::int64_t cost;
};

using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Vertex, Vertex>;

struct Found {};

struct Visitor : boost::default_astar_visitor {
  Vertex goal;
  long *expanded;

  void examine_vertex(Vertex vertex, const Graph &) const {
    if (vertex == goal)
      throw Found();
    ++*expanded;
  }
};

// The input is the counts of nodes and edges, each node's h, and each two-way edge with its cost.
int main() {
  std::ios::sync_with_stdio(false);
  Vertex nodes = 0;
  std::size_t edges = 0;
  std::cin >> nodes >> edges;
  std::vector<std::int64_t> h(nodes);
  for (std::int64_t &value : h)
    std::cin >> value;
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Edge> costs;
  for (std::size_t i = 0; i < edges; i++) {
    Vertex from = 0;
    Vertex to = 0;
    Edge edge = {};
    std::cin >> from >> to >> edge.cost;
    ends.insert(ends.end(), {{from, to}, {to, from}});
    costs.insert(costs.end(), 2, edge);
  }
  const Graph graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), costs.begin(),
                    nodes);

  const auto began = std::chrono::steady_clock::now();
  std::vector<std::int64_t> g(nodes);
  std::vector<Vertex> parents(nodes);
  long expanded = 0;
  try {
    boost::astar_search(
        graph, 0, [&h](Vertex vertex) { return h[vertex]; },
        boost::weight_map(get(&Edge::cost, graph))
            .distance_map(g.data())
            .predecessor_map(parents.data())
            .visitor(Visitor{{}, nodes - 1, &expanded}));
  } catch (Found) {
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - began;
    std::cout << g[nodes - 1] << ' ' << expanded << ' ' << seconds.count() << '\n';
    return 0;
  }
  return 1;
}
