"""`python -m toccat_site.assets.bundle` brings the built assets up to date."""

from . import ensure
from .tools import BundleError, install_node_packages

try:
    install_node_packages()
    ensure()
except BundleError as error:
    raise SystemExit(str(error)) from None
