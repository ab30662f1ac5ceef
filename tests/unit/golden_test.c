/* Results that every platform must give, bit for bit. */
#include "scene/sprite/mask_text.h"
#include "test.h"

#include <inttypes.h>

static uint64_t hash_of(const char *text) {
    uint64_t hash = UINT64_C(14695981039346656037);
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(1099511628211);
    return hash;
}

static void add_result(Text *results, const char *pattern, int32_t reach) {
    Frame frame;
    frame_build(&frame, random_scene(pattern, reach), 0);
    text_add(results, "%d{%s}{%s}", frame.hit, text_string(&frame.contact),
             text_string(&frame.members));
    frame_free(&frame);
}

static void results_match_the_golden_hash(void) {
    Text results = {0};
    for (int round = 0; round < 300; round++) {
        int32_t reach = round % 2 ? 8000 : 6;
        add_result(&results, "rect?a=#,#,@,@&b=#,#,@,@", reach);
        add_result(&results, "circle?a=#,#,@&b=#,#,@", reach);
        add_result(&results, "line?a=#,#,#,#&b=#,#,#,#", 2 * reach);
        add_result(&results, "line?a=outline,#,#,#,#,#,#&b=outline,#,#,#,#,#,#,#,#&inside=1",
                   reach);
        add_result(&results, "pixel?a=#,#,ship&a.turn=@7&a.scale=1@&b=#,#,moon&b.flip=x&b.turn=-@1",
                   30);
        add_result(&results, "bullet?a=#,#,#,#&b=circle,#,#,@&b.speed=#,#&frames=3", reach / 4 + 2);
        add_result(&results, "bullet?a=#,#,#,#&b=pixel,#,#,ring&frames=4", 20);
        add_result(&results, "walk?a=1@,@,figure&dx=#&dy=#", 99);
        add_result(&results, "crowd?n=2@&shapes=sprites&seed=@&tick=@", 30);
        cutouts_sweep();
    }
    EXPECT(hash_of(results.data) == UINT64_C(0x21e0bf25a1691626), "it is 0x%" PRIx64,
           hash_of(results.data));
    text_free(&results);
}

/* Links in the wild depend on these. A new drawing is added to the list; the hash of the old ones
 * never changes. */
static void built_in_masks_and_their_packing_never_change(void) {
    char names[] =
        "ship asteroid figure sword ring moon oval tall ball coin crate wall robot plant "
        "table nook ramp stride brick beam post";
    Text packed = {0};
    for (char *rest = names; rest;)
        mask_write(cutout_builtin(next_piece(&rest, ' '), (collide_pose){0})->mask, &packed);
    EXPECT(hash_of(packed.data) == UINT64_C(0x4a920f772f241733), "it is 0x%" PRIx64,
           hash_of(packed.data));
    text_free(&packed);
}

const Test GOLDEN_TESTS[] = {
    TEST(results_match_the_golden_hash),
    TEST(built_in_masks_and_their_packing_never_change),
    {0},
};
