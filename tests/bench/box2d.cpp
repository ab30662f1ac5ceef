// Box2D's dynamic tree, which has only a C++ interface. It pads each box by a tenth of a unit,
// which changes no answer between whole numbers.
#include "peers.h"

#include <box2d/b2_dynamic_tree.h>

namespace {

b2AABB bounds_of(const collide_box &box) {
    return {{float(box.left), float(box.top)}, {float(box.right), float(box.bottom)}};
}

// Pairs a box with the earlier ones that the tree finds.
class Collector {
  public:
    Collector(const b2DynamicTree &tree, const collide_box *boxes, collide_pair *pairs)
        : tree(tree), boxes(boxes), pairs(pairs) {}

    void ask_about(int32_t index) {
        asking = index;
        tree.Query(this, bounds_of(boxes[index]));
    }

    bool QueryCallback(int32 proxy) {
        auto other = int32_t(static_cast<const collide_box *>(tree.GetUserData(proxy)) - boxes);
        if (other < asking) pairs[count++] = {other, asking};
        return true;
    }

    int32_t found() const {
        return count;
    }

  private:
    const b2DynamicTree &tree;
    const collide_box *boxes;
    collide_pair *pairs;
    int32_t asking = 0, count = 0;
};

} // namespace

// Setting 0 asks about each box before adding it, so no pair is met twice. Setting 1 builds first.
int32_t box2d_run(const collide_box *boxes, int32_t count, int setting, collide_pair *pairs) {
    b2DynamicTree tree;
    Collector collector(tree, boxes, pairs);
    for (int32_t i = 0; i < count; i++) {
        if (setting == 0) collector.ask_about(i);
        tree.CreateProxy(bounds_of(boxes[i]), const_cast<collide_box *>(&boxes[i]));
    }
    for (int32_t i = 0; setting == 1 && i < count; i++)
        collector.ask_about(i);
    return collector.found();
}
