// Box2D's dynamic tree, which has only a C++ interface. It pads each box by a tenth of a unit,
// which changes no answer between whole numbers.
#include "peers.h"

#include <box2d/b2_dynamic_tree.h>

namespace {

b2AABB bounds_of(const collide_box &box) {
    return {{float(box.left), float(box.top)}, {float(box.right), float(box.bottom)}};
}

struct Collector {
    const b2DynamicTree &tree;
    const collide_box *boxes;
    collide_pair *next;
    int32_t asking;

    bool QueryCallback(int32 proxy) {
        auto other = int32_t(static_cast<const collide_box *>(tree.GetUserData(proxy)) - boxes);
        if (other < asking) *next++ = {other, asking};
        return true;
    }
};

} // namespace

// Setting 0 asks about each box before adding it, so no pair is met twice. Setting 1 builds first.
int32_t box2d_run(const collide_box *boxes, int32_t count, int setting, collide_pair *pairs) {
    b2DynamicTree tree;
    Collector collector = {tree, boxes, pairs, 0};
    for (int32_t i = 0; i < count; i++) {
        collector.asking = i;
        if (setting == 0) tree.Query(&collector, bounds_of(boxes[i]));
        tree.CreateProxy(bounds_of(boxes[i]), const_cast<collide_box *>(&boxes[i]));
    }
    for (collector.asking = 0; setting == 1 && collector.asking < count; collector.asking++)
        tree.Query(&collector, bounds_of(boxes[collector.asking]));
    return int32_t(collector.next - pairs);
}
