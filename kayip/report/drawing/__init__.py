"""A figure as data, its layout as shapes, and those as SVG and TikZ."""
