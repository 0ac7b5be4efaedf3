"""Profile types, experts and fuzzy terms, in plain words."""

from tracking.maths.profiles import ProfileType

TERMS = ("None", "Very low", "Low", "Fairly low", "Fairly high", "High", "Very high", "Full")

PROFILE_TYPES = {
    ProfileType.EMPTY: (
        "Just starting",
        "No category has come up often enough yet to count as an interest.",
    ),
    ProfileType.BEHAVIORS_ONLY: (
        "Exploring",
        "You read some categories together, but none is a steady interest yet.",
    ),
    ProfileType.NESTED: (
        "Connected",
        "Your interests and the categories that you read together go hand in hand.",
    ),
    ProfileType.OVERLAPPING: (
        "Partly connected",
        "You read some interests on their own, and others together with further categories.",
    ),
    ProfileType.SEPARATE: (
        "On two tracks",
        "You read your interests on their own, and combine other categories on the side.",
    ),
    ProfileType.INTERESTS_ONLY: (
        "Focused",
        "You have clear interests, and no two categories that you often read together.",
    ),
}

EXPERTS = {
    "kindred": ("Kindred readers", "What people who read your papers also read."),
    "new-for-you": ("New for you", "Papers that fit you and are too new to have readers."),
    "undiscovered": ("Undiscovered", "Older papers that fit you and that nobody here has read."),
    "content": ("Similar content", "Papers close in words and meaning to yours."),
    "list": ("Curated lists", "Picks from the lists that you follow."),
    "navigation": ("Similar browsing", "Favorites of readers whose visits look like yours."),
    "rating-clusters": ("Similar ratings", "What readers who rate as you do rated well."),
    "interesting": ("Interesting papers", "The best fits within your interests."),
    "similar-interests": ("Similar interests", "What readers who share your interests read."),
    "similar-behaviors": ("Similar behaviors", "What readers who pair the same categories read."),
    "potential": ("Potentially interesting", "What readers like you read in other categories."),
    "trending": ("Trending here", "What the most people here have read."),
    "newest": ("Newest papers", "The latest arrivals, whatever their subject."),
}
