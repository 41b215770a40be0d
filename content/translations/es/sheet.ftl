# sheet-page = Page { $page } of { $pages }
sheet-page = Pág. { $page } de { $pages }

# sheet-subtitle-and-page = { $subtitle } · Page { $page } of { $pages }
sheet-subtitle-and-page = { $subtitle } · Pág. { $page } de { $pages }
