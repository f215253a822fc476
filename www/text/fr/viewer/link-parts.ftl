error-link-damaged-drawn = Les dessins de ce lien sont endommagés. Pour n’ouvrir que la partie, coupez-le à « &drawn= ».
error-link-damaged-record = Les noms et commentaires de ce lien sont endommagés. Pour n’ouvrir que la partie, coupez-le à « &record= ».
