"""A PDF, read back."""

import io

import pypdfium2
import zxingcpp
from pypdf import PdfReader

from tests.playing import plain


def texts(data):
    return [plain(page.extract_text()) for page in PdfReader(io.BytesIO(data)).pages]


def codes_in(data):
    """What a phone reads on its pages, as Chrome would print them at 200 dots an inch."""
    pictures = (page.render(scale=200 / 72).to_pil() for page in pypdfium2.PdfDocument(data))
    return {code.text for picture in pictures for code in zxingcpp.read_barcodes(picture, zxingcpp.QRCode)}
