papersize: a4
fontsize: 11pt
geometry: margin=21mm
colorlinks: true
header-includes: |
  ```{=latex}
  \newfontfamily\hanfont{WenQuanYi Micro Hei}[Scale=0.9]
  \newcommand\han[1]{{\hanfont #1}\allowbreak}
  \setkeys{Gin}{width=0.92\linewidth,height=0.29\textheight,keepaspectratio}
  \usepackage{booktabs,tabularx}
  \widowpenalty=10000 \clubpenalty=10000
  ```
