/* The digits of a packed mask. */
#ifndef MASK_PACK_H
#define MASK_PACK_H

#include "base/text.h"
#include "core/collide.h"

void mask_pack(const collide_mask *mask, Text *out);
/* Returns a mask that the caller frees, or NULL if `data` holds a foreign character.
 * Adds to `repacked` what mask_pack would, which comes at no cost. */
collide_mask *mask_unpack(int32_t w, int32_t h, const char *data, Text *repacked);

#endif
