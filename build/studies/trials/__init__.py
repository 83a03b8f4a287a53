"""The trials behind the strategy page: of the maxims, the opening throws and a newcomer's habits."""
