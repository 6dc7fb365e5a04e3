"""The questions under a page's `#ukk` heading as FAQPage structured data."""

from korttipoyta_site.finish.dom import Node
from korttipoyta_site.finish.sections import Section
from korttipoyta_site.markup import embed_json

CHAPTER = "ukk"


def add_faq(head: Node, sections: list[Section]) -> None:
    questions = [
        {
            "@type": "Question",
            "name": section.heading,
            "acceptedAnswer": {"@type": "Answer", "text": section.text},
        }
        for section in sections
        if section.chapter == CHAPTER and section.anchor != CHAPTER
    ]
    if questions:
        data = {
            "@context": "https://schema.org",
            "@type": "FAQPage",
            "inLanguage": "fi",
            "mainEntity": questions,
        }
        head.children.append(Node("script", embed_json(data), type="application/ld+json"))
