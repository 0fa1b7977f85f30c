"""What WeasyPrint leaves to us for a PDF to follow PDF/UA-1 (ISO 14289-1), the standard for accessible files."""

from typing import Any

from prep.render.pdf_objects import follow

# PDF/A allows metadata of another standard only with a description of it (ISO 19005-3, 6.6.2.3).
_DECLARATION = b"""
<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1"/>
<rdf:Description rdf:about="" xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
  xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#" xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
<pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType="Resource">
  <pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>
  <pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>
  <pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>
  <pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType="Resource">
    <pdfaProperty:name>part</pdfaProperty:name>
    <pdfaProperty:valueType>Integer</pdfaProperty:valueType>
    <pdfaProperty:category>internal</pdfaProperty:category>
    <pdfaProperty:description>The part of ISO 14289 that the file follows</pdfaProperty:description>
  </rdf:li></rdf:Seq></pdfaSchema:property>
</rdf:li></rdf:Bag></pdfaExtension:schemas>
</rdf:Description>
"""


_HEADING_LEVELS = {f"/H{level}": level for level in range(1, 7)}


def mend_tags(pdf: Any) -> None:
    tags = [item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/StructElem"]
    _close_gaps_in_headings(tags)
    for tag in tags:  # 7.18.5: words in a style inside a link are a link too.
        if any(_is_link(pdf, child) for child in tag["K"]):
            tag["S"] = "/Link"


def _close_gaps_in_headings(tags: list[Any]) -> None:
    """7.4.2: no level may be skipped, so a card's title straight under a page's is of the second level."""
    open_levels: list[int] = []
    for tag in tags:
        if level := _HEADING_LEVELS.get(tag["S"]):
            open_levels = [*(above for above in open_levels if above < level), level]
            tag["S"] = f"/H{len(open_levels)}"


def _is_link(pdf: Any, child: bytes | int) -> bool:
    """A tag's child is a reference, or the number of some marked text."""
    if isinstance(child, int):
        return False
    target = follow(pdf, child).get("Obj")
    return target is not None and follow(pdf, target)["Subtype"] == "/Link"


def declare_pdf_ua(pdf: Any) -> None:
    """For a PDF/A. WeasyPrint declares only one standard at a time."""
    metadata = follow(pdf, pdf.catalog["Metadata"])
    metadata.stream = [line.replace(b"</rdf:RDF>", _DECLARATION + b"</rdf:RDF>") for line in metadata.stream]
