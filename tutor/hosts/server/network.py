"""This computer's addresses on the local network, found by listing its interfaces. Nothing is contacted."""

import ipaddress

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
    "tailscale",
)


def local_addresses() -> list[str]:
    """The likeliest for a classroom's Wi-Fi first."""
    import ifaddr  # slow to import, and only --share needs it

    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked)]
