"""What a page holds at the moment that it is printed, and how many sheets it takes."""

import re


def watch_printing(page):
    page.add_init_script("window.print = () => { window.printed = document.body.textContent; };")


def printed(page):
    return page.wait_for_function("window.printed").json_value()


def sheets_of(page):
    return {
        paper: len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
        for paper in ("A4", "Letter")
    }
