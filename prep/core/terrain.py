"""The one list of names for terrain: for a stage's hexes, a hex map's words and a Threat table's headings."""

OTHER_NAMES = {
    "plain": ("plains", "open_plain", "grass", "grassland", "steppe", "savanna", "prairie", "meadow", "fields",
              "farmland", "heath", "moor", "tundra", "soil", "bush", "bushes", "coast"),
    "forest": ("wood", "woods", "woodland", "trees", "tree", "fir", "firs", "fir_forest", "taiga"),
    "hills": ("hill", "forest_hill", "fir_hill", "highland", "badlands"),
    "mountains": ("mountain", "peak", "peaks", "volcano", "forest_mountain", "forest_mountains", "fir_mountain",
                  "fir_mountains", "glacier"),
    "desert": ("sand", "dunes", "dust", "wasteland"),
    "swamp": ("marsh", "wetland", "bog", "fen"),
    "jungle": ("rainforest",),
    "sea": ("ocean", "water", "lake"),
    "air": ("sky", "aerial"),
    "road": ("trail",),
}  # fmt: skip

SYNONYMS = frozenset({"grassland", "steppe", "wood", "woodland", "marsh", "wetland", "ocean", "sky", "aerial", "trail"})
"""Those that mean just what the terrain's own name does. Among a table's headings, they go before the rest."""

TERRAIN_NAMED = {name: terrain for terrain, others in OTHER_NAMES.items() for name in (terrain, *others)}
"""By each folded name, the terrain's own."""
