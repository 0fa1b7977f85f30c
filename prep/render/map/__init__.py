"""The drawn map of a route or a region: `sheet.sheets` lays it out, and `svg.svg` draws a sheet.

Lengths are in printer's points, from the bottom left corner.
"""
