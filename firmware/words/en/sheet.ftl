### Lists that take more than one page.

sheet-page = Page { $page } of { $pages }
sheet-subtitle-and-page = { $subtitle } · Page { $page } of { $pages }
