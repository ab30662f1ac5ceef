/** The package gives its sources as its types, and they are not as strict as ours. */
export function decompress(data: Uint8Array): Uint8Array;
