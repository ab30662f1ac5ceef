// Box2D's broad phase as its own world uses it: only a box that has left its padded box is looked
// up again, and a pair is kept for as long as the padded boxes overlap.
#include "peers.h"

#include <box2d/b2_broad_phase.h>
#include <memory>
#include <unordered_set>
#include <vector>

namespace {

class World {
  public:
    World(const collide_box *boxes, int32_t count, float metre)
        : boxes(boxes), metre(metre), last(boxes, boxes + count) {
        for (int32_t i = 0; i < count; i++)
            proxies.push_back(
                phase.CreateProxy(bounds_of(boxes[i]), const_cast<collide_box *>(&boxes[i])));
    }

    void AddPair(void *one, void *other) {
        auto a = int32_t(static_cast<collide_box *>(one) - boxes);
        auto b = int32_t(static_cast<collide_box *>(other) - boxes);
        collide_pair pair = {b2Min(a, b), b2Max(a, b)};
        if (known.insert(key_of(pair)).second) near.push_back(pair);
    }

    int32_t frame(collide_pair *pairs) {
        for (size_t i = 0; i < last.size(); i++) {
            b2Vec2 move(float(boxes[i].left - last[i].left) / metre,
                        float(boxes[i].top - last[i].top) / metre);
            phase.MoveProxy(proxies[i], bounds_of(last[i] = boxes[i]), move);
        }
        phase.UpdatePairs(this);
        int32_t count = 0;
        size_t kept = 0;
        for (collide_pair pair : near) {
            if (!phase.TestOverlap(proxies[pair.a], proxies[pair.b])) {
                known.erase(key_of(pair));
                continue;
            }
            near[kept++] = pair;
            if (b2TestOverlap(bounds_of(boxes[pair.a]), bounds_of(boxes[pair.b])))
                pairs[count++] = pair;
        }
        near.resize(kept);
        return count;
    }

  private:
    static int64_t key_of(collide_pair pair) {
        return int64_t(pair.a) << 32 | pair.b;
    }

    b2AABB bounds_of(const collide_box &box) const {
        return {{float(box.left) / metre, float(box.top) / metre},
                {float(box.right) / metre, float(box.bottom) / metre}};
    }

    const collide_box *boxes;
    float metre; // in pixels, which sets the padding
    std::vector<collide_box> last;
    b2BroadPhase phase;
    std::vector<int32> proxies;
    std::vector<collide_pair> near;
    std::unordered_set<int64_t> known;
};

std::unique_ptr<World> world;

} // namespace

void box2d_world_start(const collide_box *boxes, int32_t count, int setting) {
    world = std::make_unique<World>(boxes, count, float(16 << 2 * setting));
}

int32_t box2d_world_frame(collide_pair *pairs) {
    return world->frame(pairs);
}
